-- 600 players of this season, with ties of stars, of the hour and of the moment. Some then move, and some go.
INSERT INTO users (id, login, login_folded, login_skeleton, password_hash)
SELECT md5(name)::uuid, name, name, name, '' FROM generate_series(1, 600) AS n, concat('climber', n) AS name;

INSERT INTO standings
SELECT md5('climber' || n)::uuid, 'classic', 2027 * 12, n % 7, n % 11 * 1800000, 0, n FROM generate_series(1, 600) AS n;

UPDATE standings SET stars = stars + 1, reached_ms = matches * 60000 WHERE matches % 3 = 0;

DELETE FROM standings WHERE matches % 6 = 1;
