local session, index = KEYS[1], KEYS[2]
local id, now, lifetime, limit, prefix = unpack(ARGV)
redis.call('HSET', session, 'created', now, 'refreshed', now, unpack(ARGV, 6))
redis.call('PEXPIRE', session, lifetime)
for _, stalest in ipairs(redis.call('ZRANGE', index, 0, -tonumber(limit))) do
  redis.call('ZREM', index, stalest)
  redis.call('DEL', prefix .. stalest)
end
redis.call('ZADD', index, now, id)
redis.call('PEXPIRE', index, lifetime)
