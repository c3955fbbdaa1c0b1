"""Every route of a class, as each role and from another site."""

from limits import parse
from sqlalchemy import select

from tests.classroom.school import HX, Teacher, choose
from webapp.classroom.tables import metadata
from webapp.web.classroom import access

ELSEWHERE = {"Origin": "http://elsewhere.test"}
PUBLIC = {"teacher.kit", "teacher.enter"}


def teachers_routes(app):
    routes = app.url_map.bind("localhost")
    values = {"lang": "en", "class_id": 1, "student_id": 1, "number": 1}
    for rule in app.url_map.iter_rules():
        if "/teach" in rule.rule and "." in rule.endpoint and rule.endpoint not in PUBLIC:
            place = routes.build(rule.endpoint, {name: values[name] for name in rule.arguments})
            yield from ((method, place) for method in rule.methods & {"GET", "POST"})


def everything(app):
    with app.extensions["database"].reading() as connection:
        return str([connection.execute(select(table)).all() for table in metadata.sorted_tables])


def test_only_she_reaches_her_class(app, teacher):
    teacher.assign("lesson/stack")
    student, colleague = teacher.student("A"), Teacher(app, "Bea")
    choose(student, 1)
    before, routes = everything(app), list(teachers_routes(app))
    assert len(routes) >= 17
    for method, place in routes:

        def status(client, token="", headers=None, method=method, place=place):
            data = {"csrf_token": token, "do": "delete", "name": "x"}
            return client.open(place, method=method, data=data, headers=headers).status_code

        assert status(app.test_client(), teacher.token) == 403, place
        assert status(student.client, teacher.token) == 403, place
        if "/classes/1" in place:
            assert status(colleague.client, colleague.token) == 404, place
        if method == "POST":
            assert status(teacher.client) == 403, place
            assert status(teacher.client, colleague.token) == 403, place
            assert status(teacher.client, teacher.token, ELSEWHERE) == 403, place
    assert everything(app) == before


def test_another_site_can_neither_answer_nor_vote_nor_sign_anybody_in(app, teacher):
    teacher.assign("lesson/stack")
    student = teacher.student("A")
    before = everything(app)
    choose(student, 3, headers=HX | ELSEWHERE)
    for place in (
        "/en/teach/enter",
        "/en/class/enter",
        "/en/class/leave",
        f"{student.room}/join",
        f"{student.room}/vote",
    ):
        fields = {"secret": teacher.secret, "name": "B"}
        assert student.client.post(place, data=fields, headers=ELSEWHERE).status_code == 403
    assert everything(app) == before
    assert [
        teacher.client.get(place).status_code for place in ("/en/class", "/en/class/data.json")
    ] == [403, 403]


def test_only_hashes_are_stored_and_a_new_link_ends_the_old(app, teacher):
    student = teacher.student("A")
    cookies = [teacher.client.get_cookie(access.TEACHER), student.client.get_cookie(access.STUDENT)]
    assert all(cookie.http_only and not cookie.secure for cookie in cookies)
    assert [s for s in (teacher.secret, *(c.value for c in cookies)) if s in everything(app)] == []
    behind_tls = app.test_client().post(
        "/en/teach/enter", data={"secret": teacher.secret}, headers={"Origin": "https://localhost"}
    )
    assert "Secure" in behind_tls.headers["Set-Cookie"]
    Teacher(app, "Ada")
    assert teacher.client.get(teacher.home).status_code == 403
    assert (
        teacher.client.post("/en/teach/enter", data={"secret": teacher.secret}).status_code == 403
    )


def test_guessing_is_limited_but_those_who_are_in_go_on(teacher, client, monkeypatch):
    monkeypatch.setattr(access, "WRONG_GUESSES", parse("3 per hour"))
    inside = [teacher.visitor() for _ in range(5)][-1]
    assert [client.get(f"/join/{code}").status_code for code in (*"WXYZ", teacher.code)] == [
        404
    ] * 3 + [429] * 2
    assert inside.client.get(inside.room).status_code == 200


def test_outside_a_class_nothing_is_set_or_stored(client, tmp_path):
    answers = [client.get(place) for place in ("/en/", "/en/teach", "/en/lessons/stack/slides")]
    answers.append(client.post("/en/lessons/stack", data={"block": "resume", "option": 1}))
    assert [(a.status_code, "Set-Cookie" in a.headers) for a in answers] == [(200, False)] * 4
    assert list(tmp_path.iterdir()) == []
