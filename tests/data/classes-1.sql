BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE assignments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	name TEXT NOT NULL,
	due DATE,
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES(1,1,'lesson','stack',NULL);
INSERT INTO "assignments" VALUES(2,1,'code','maze',NULL);
CREATE TABLE attempts (
	student_id INTEGER NOT NULL,
	assignment_id INTEGER NOT NULL,
	block TEXT NOT NULL,
	digest TEXT NOT NULL,
	step INTEGER NOT NULL,
	is_right BOOLEAN NOT NULL,
	cause TEXT NOT NULL,
	answer TEXT NOT NULL,
	example TEXT NOT NULL,
	at DATETIME NOT NULL,
	PRIMARY KEY (student_id, assignment_id, block, digest),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
	FOREIGN KEY(student_id) REFERENCES students (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1,1,'resume','04bc7ec40851d9686c7b4334',-1,0,'stack/resume/option-1','1','lessons/stack/slides?only=resume&seed=0&resume=1&resume.do=','2027-01-03 03:26:45.019280');
INSERT INTO "attempts" VALUES(1,1,'resume','fe8dd18685685fc738f83fee',-1,1,'','3','','2027-01-03 03:26:45.038622');
INSERT INTO "attempts" VALUES(1,2,'','6a7d69184fc66a857fa8d14a',-1,0,'no-undo','def solve(maze, start, goal):
    path = []

    def walk(r, c):
        maze[r][c] = 2
        path.append((r, c))
        if (r, c) == goal:
            return True
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] == 0 and walk(a, b):
                    return True
        print("back from", r, c)
        return False

    return path if walk(*start) else None
','def solve(maze, start, goal):
    path = []

    def walk(r, c):
        maze[r][c] = 2
        path.append((r, c))
        if (r, c) == goal:
            return True
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] == 0 and walk(a, b):
                    return True
        print("back from", r, c)
        return False

    return path if walk(*start) else None
','2027-01-03 03:26:45.103659');
CREATE TABLE ballots (
	vote_id INTEGER NOT NULL,
	voter TEXT NOT NULL,
	choice TEXT NOT NULL,
	PRIMARY KEY (vote_id, voter),
	FOREIGN KEY(vote_id) REFERENCES votes (id) ON DELETE CASCADE
);
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	teacher_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	code TEXT NOT NULL,
	room TEXT NOT NULL,
	is_open BOOLEAN NOT NULL,
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE,
	UNIQUE (code),
	UNIQUE (room)
);
INSERT INTO "classes" VALUES(1,1,'Informatik 1','X62TSTF','eeuaSta8B3t1LdNVAHmToQ',1);
CREATE TABLE keys (
	hash TEXT NOT NULL,
	teacher_id INTEGER,
	student_id INTEGER,
	is_link BOOLEAN NOT NULL,
	PRIMARY KEY (hash),
	FOREIGN KEY(student_id) REFERENCES students (id) ON DELETE CASCADE,
	FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
INSERT INTO "keys" VALUES('19a6cefabdd5ee3127f029ec8a891ae273c979799d3d5e927dd05e3349825b8a',1,NULL,1);
INSERT INTO "keys" VALUES('2a8c692c09cdcd6c905f3e33c6999007db552dc6482b6ed801f879504461a146',1,NULL,0);
INSERT INTO "keys" VALUES('a4aa286166397882ed24d47c42e72fb5ad81447bd5fac891bbdd5386b42e98df',NULL,1,0);
CREATE TABLE programs (
	student_id INTEGER NOT NULL,
	assignment_id INTEGER NOT NULL,
	block TEXT NOT NULL,
	task TEXT NOT NULL,
	source TEXT NOT NULL,
	digest TEXT NOT NULL,
	PRIMARY KEY (student_id, assignment_id, block),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
	FOREIGN KEY(student_id) REFERENCES students (id) ON DELETE CASCADE
);
INSERT INTO "programs" VALUES(1,2,'','maze','def solve(maze, start, goal):
    path = []

    def walk(r, c):
        maze[r][c] = 2
        path.append((r, c))
        if (r, c) == goal:
            return True
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] == 0 and walk(a, b):
                    return True
        print("back from", r, c)
        return False

    return path if walk(*start) else None
','38f8541d2ae45e1e5f68f338');
CREATE TABLE results (
	student_id INTEGER NOT NULL,
	assignment_id INTEGER NOT NULL,
	block TEXT NOT NULL,
	attempts INTEGER NOT NULL,
	first_right BOOLEAN NOT NULL,
	first_cause TEXT NOT NULL,
	last_cause TEXT NOT NULL,
	solved_at DATETIME,
	is_verified BOOLEAN NOT NULL,
	PRIMARY KEY (student_id, assignment_id, block),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
	FOREIGN KEY(student_id) REFERENCES students (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,1,'resume',2,0,'stack/resume/option-1','','2027-01-03 03:26:45.038975',1);
INSERT INTO "results" VALUES(1,2,'',1,0,'no-undo','no-undo',NULL,0);
CREATE TABLE slips (
	student_id INTEGER NOT NULL,
	assignment_id INTEGER NOT NULL,
	block TEXT NOT NULL,
	cause TEXT NOT NULL,
	example TEXT NOT NULL,
	PRIMARY KEY (student_id, assignment_id, block, cause),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
	FOREIGN KEY(student_id) REFERENCES students (id) ON DELETE CASCADE
);
INSERT INTO "slips" VALUES(1,1,'resume','stack/resume/option-1','lessons/stack/slides?only=resume&seed=0&resume=1&resume.do=');
INSERT INTO "slips" VALUES(1,2,'','no-undo','def solve(maze, start, goal):
    path = []

    def walk(r, c):
        maze[r][c] = 2
        path.append((r, c))
        if (r, c) == goal:
            return True
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] == 0 and walk(a, b):
                    return True
        print("back from", r, c)
        return False

    return path if walk(*start) else None
');
CREATE TABLE students (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	folded_name TEXT NOT NULL,
	is_removed BOOLEAN NOT NULL,
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE,
	UNIQUE (class_id, folded_name)
);
INSERT INTO "students" VALUES(1,1,'李雷','李雷',0);
CREATE TABLE teachers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	UNIQUE (name)
);
INSERT INTO "teachers" VALUES(1,'Ada');
CREATE TABLE votes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	class_id INTEGER NOT NULL,
	subject TEXT NOT NULL,
	round INTEGER NOT NULL,
	state TEXT NOT NULL,
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES(1,1,'lesson=stack&block=resume',1,'open');
CREATE INDEX ix_classes_teacher_id ON classes (teacher_id);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_students_class_id ON students (class_id);
CREATE INDEX ix_votes_class_id ON votes (class_id);
CREATE INDEX ix_attempts_assignment_id ON attempts (assignment_id);
CREATE INDEX ix_keys_student_id ON keys (student_id);
CREATE INDEX ix_keys_teacher_id ON keys (teacher_id);
CREATE INDEX ix_programs_assignment_id ON programs (assignment_id);
CREATE INDEX ix_results_assignment_id ON results (assignment_id);
CREATE INDEX ix_slips_assignment_id ON slips (assignment_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('teachers',1);
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('assignments',2);
INSERT INTO "sqlite_sequence" VALUES('students',1);
INSERT INTO "sqlite_sequence" VALUES('votes',1);
COMMIT;
