"""Votes in a lecture. A class has one at a time, and a voter has no name."""

from sqlalchemy import Connection, delete, func, insert, select, update

from webapp.classroom.database import upsert
from webapp.classroom.people import Record, hashed
from webapp.classroom.tables import ballots, votes

STATES = ("open", "counted", "revealed")
MOST_BALLOTS = 2000


def current(connection: Connection, class_id: int) -> Record | None:
    query = select(votes).filter_by(class_id=class_id).order_by(votes.c.id.desc())
    return connection.execute(query.limit(1)).first()


def begin(connection: Connection, class_id: int, subject: str) -> None:
    """It takes the place of the last, whose ballots are deleted. A second click changes nothing."""
    now = current(connection, class_id)
    if not (now and (now.subject, now.state) == (subject, "open")):
        end(connection, class_id)
        connection.execute(
            insert(votes).values(class_id=class_id, subject=subject, round=1, state="open")
        )


def again(connection: Connection, vote: Record) -> None:
    if vote.state == "counted":
        row = {"class_id": vote.class_id, "subject": vote.subject, "round": vote.round + 1}
        connection.execute(insert(votes).values(**row, state="open"))


def set_state(connection: Connection, vote: Record, state: str) -> None:
    connection.execute(update(votes).filter_by(id=vote.id).values(state=state))


def end(connection: Connection, class_id: int) -> None:
    connection.execute(delete(votes).filter_by(class_id=class_id))


def _voter(vote: int, secret: str) -> str:
    return hashed(f"{vote} {secret}")[:24]


def cast(connection: Connection, vote: Record, secret: str, choice: str) -> None:
    """A later ballot of the same voter replaces the earlier."""
    if (
        connection.scalars(select(func.count()).where(ballots.c.vote_id == vote.id)).one()
        < MOST_BALLOTS
    ):
        ballot = upsert(connection, ballots).values(
            vote_id=vote.id, voter=_voter(vote.id, secret), choice=choice
        )
        connection.execute(
            ballot.on_conflict_do_update(
                index_elements=["vote_id", "voter"], set_={"choice": choice}
            )
        )


def choice_of(connection: Connection, vote: int, secret: str) -> str | None:
    query = select(ballots.c.choice).filter_by(vote_id=vote, voter=_voter(vote, secret))
    choice: str | None = connection.scalar(query)
    return choice


def counts(connection: Connection, vote: Record) -> list[dict[str, int]]:
    """Of the round before this one, if any, and of this one."""
    first = max(1, vote.round - 1)
    query = select(votes.c.round, ballots.c.choice, func.count()).select_from(ballots.join(votes))
    query = query.where(votes.c.class_id == vote.class_id, votes.c.round.between(first, vote.round))
    rounds: list[dict[str, int]] = [{} for _ in range(first, vote.round + 1)]
    for number, choice, count in connection.execute(
        query.group_by(votes.c.round, ballots.c.choice)
    ):
        rounds[number - first][choice] = count
    return rounds
