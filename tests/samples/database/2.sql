PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE answers (profile TEXT NOT NULL, id TEXT NOT NULL, game TEXT NOT NULL,
            skill TEXT NOT NULL, level INTEGER NOT NULL, tries INTEGER NOT NULL,
            solved INTEGER NOT NULL, helped INTEGER NOT NULL,
            at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (profile, id));
INSERT INTO "answers" VALUES('9e5699fb7e12a512','85125f7e19070c07','galop','dots',1,1,1,0,'2026-12-25 10:31:30');
CREATE TABLE assignments (profile TEXT NOT NULL, kind TEXT NOT NULL, game TEXT NOT NULL,
            item TEXT NOT NULL, done INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (profile, kind, game, item));
INSERT INTO "assignments" VALUES('9e5699fb7e12a512','exercise','galop','dots',0);
INSERT INTO "assignments" VALUES('9e5699fb7e12a512','puzzle','galop','dc40b91a140b84e0',0);
CREATE TABLE duels (profile TEXT NOT NULL, slot TEXT NOT NULL, game TEXT NOT NULL,
            level TEXT NOT NULL, won INTEGER NOT NULL, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            PRIMARY KEY (profile, slot, level));
INSERT INTO "duels" VALUES('default','galop-a','galop','easy',1,'2026-12-25 07:24:04');
INSERT INTO "duels" VALUES('default','galop-b','galop','easy',0,'2026-12-25 07:24:04');
INSERT INTO "duels" VALUES('default','galop-b','galop','expert',0,'2026-12-25 07:24:04');
INSERT INTO "duels" VALUES('9e5699fb7e12a512','a game','galop','easy',1,'2026-12-25 10:31:30');
CREATE TABLE lessons (profile TEXT NOT NULL, game TEXT NOT NULL, lesson TEXT NOT NULL,
            at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (profile, game, lesson));
INSERT INTO "lessons" VALUES('default','ewala','track','2026-12-25 07:24:04');
INSERT INTO "lessons" VALUES('9e5699fb7e12a512','galop','track','2026-12-25 10:31:30');
CREATE TABLE pupils (profile TEXT PRIMARY KEY, class TEXT NOT NULL, first TEXT NOT NULL,
            last TEXT NOT NULL);
INSERT INTO "pupils" VALUES('f9c357d5f2f72e2e','CE1','Léa','Martin');
INSERT INTO "pupils" VALUES('9e5699fb7e12a512','CE1','Tom','Petit');
INSERT INTO "pupils" VALUES('f92850f7e9b85721','CE1','Léa','Durand');
INSERT INTO "pupils" VALUES('748b1e77052218f2','CE1','Inès','');
CREATE TABLE puzzles (id TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL,
            document TEXT NOT NULL);
INSERT INTO "puzzles" VALUES('dc40b91a140b84e0','galop','Le grand saut','{"format": 1, "game": "galop", "goal": "keep", "moves": 1, "position": {"pigs": [1, 2, 4, 5, 6], "hand": [1, 5], "corner": 3}}');
CREATE TABLE school (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "school" VALUES('code','4fcfc88522d08431:ece439ec206538430c44e3985fad8137bfa33abcf756ace8ad7383f80a12834e');
INSERT INTO "school" VALUES('settings','free');
CREATE TABLE settings (profile TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (profile, key));
INSERT INTO "settings" VALUES('9e5699fb7e12a512','format','1');
INSERT INTO "settings" VALUES('9e5699fb7e12a512','rate','300');
COMMIT;
