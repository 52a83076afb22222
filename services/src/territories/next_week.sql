-- The job begins with the first week in which anyone earned control, and from then on leaves none out.
SELECT coalesce((SELECT max(week) + 1 FROM territory_weeks), (SELECT min(week) FROM territory_control))
