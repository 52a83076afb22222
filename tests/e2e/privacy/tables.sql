SELECT relname::text,
       EXISTS (SELECT FROM pg_constraint WHERE conrelid = pg_class.oid AND confrelid IN ('users'::regclass, 'players'::regclass))
           OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = pg_class.oid AND attname LIKE '%user%')
FROM pg_class
WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')
