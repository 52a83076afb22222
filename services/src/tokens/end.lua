local session, index, id = KEYS[1], KEYS[2], ARGV[1]
if redis.call('ZREM', index, id) == 1 then
  redis.call('DEL', session)
end
