-- For the connections that are opened from now on.
ALTER DATABASE postgres SET session_preload_libraries = auto_explain;
ALTER DATABASE postgres SET auto_explain.log_min_duration = 0;
ALTER DATABASE postgres SET auto_explain.log_nested_statements = on;
ALTER DATABASE postgres SET auto_explain.log_analyze = on;
ALTER DATABASE postgres SET auto_explain.log_buffers = on;
ALTER DATABASE postgres SET auto_explain.log_timing = off;
ALTER DATABASE postgres SET auto_explain.log_format = json;
