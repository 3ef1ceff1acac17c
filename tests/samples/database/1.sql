PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE duels (profile TEXT NOT NULL, slot TEXT NOT NULL, game TEXT NOT NULL,
            level TEXT NOT NULL, won INTEGER NOT NULL, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            PRIMARY KEY (profile, slot, level));
INSERT INTO "duels" VALUES('default','galop-a','galop','easy',1,'2026-12-25 07:24:04');
INSERT INTO "duels" VALUES('default','galop-b','galop','easy',0,'2026-12-25 07:24:04');
INSERT INTO "duels" VALUES('default','galop-b','galop','expert',0,'2026-12-25 07:24:04');
CREATE TABLE lessons (profile TEXT NOT NULL, game TEXT NOT NULL, lesson TEXT NOT NULL,
            at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (profile, game, lesson));
INSERT INTO "lessons" VALUES('default','ewala','track','2026-12-25 07:24:04');
COMMIT;
