"""Teachers and students, as their browsers act."""

from types import SimpleNamespace

from tests.forms import form_fields, soup, text_of
from webapp.classroom.people import teacher_link

HX = {"HX-Request": "true"}


def token(client, place):
    return soup(client.get(place).text).select_one("[name=csrf_token]")["value"]


class Teacher:
    def __init__(self, app, name="Ada"):
        with app.extensions["database"].writing() as connection:
            self.secret = teacher_link(connection, name, signs_out=True)
        self.app, self.client = app, app.test_client()
        self.client.post("/en/teach/enter", data={"secret": self.secret})
        self.token = token(self.client, "/en/teach/classes")
        self.home = self.post("/en/teach/classes", name="Informatik 1").location
        self.code = self.page("/code").select_one("#class-code").text

    def post(self, place, **fields):
        return self.client.post(place, data={"csrf_token": self.token, **fields})

    def page(self, below=""):
        answer = self.client.get(self.home + below)
        assert answer.status_code == 200, answer.text
        return soup(answer.text)

    def assign(self, *whats, due=""):
        for what in whats:
            assert self.post(self.home, do="assign", what=what, due=due).status_code == 303

    def misconceptions(self):
        rows = self.page().select("[data-cause]")
        return [
            (row["data-cause"], *(int(td.text) for td in row.select("td")[1:3])) for row in rows
        ]

    def table(self):
        return [
            [text_of(cell) for cell in row.select("th, td")]
            for row in self.page().select(".matrix tr")[1:]
        ]

    def visitor(self):
        """Somebody who has typed the code."""
        client = self.app.test_client()
        room = client.get(f"/join/{self.code}").location
        return SimpleNamespace(client=client, room=room, page=soup(client.get(room).text))

    def student(self, name):
        visitor = self.visitor()
        fields = dict(form_fields(visitor.page.select_one("form[action$=join]")), name=name)
        visitor.joined = visitor.client.post(f"{visitor.room}/join", data=fields)
        visitor.fields = fields
        return visitor


def choose(student, option, block="resume", place="/en/lessons/stack", headers=HX):
    return student.client.post(place, data={"block": block, "option": option}, headers=headers).text
