-- A small table is quickest read whole. With these, the planner does that only if no index serves.
ALTER DATABASE postgres SET enable_seqscan = off;
ALTER DATABASE postgres SET enable_hashjoin = off;
ALTER DATABASE postgres SET enable_mergejoin = off;
-- It would take such a plan for a costly one, and compile it.
ALTER DATABASE postgres SET jit = off;
