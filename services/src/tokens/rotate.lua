local session, index = KEYS[1], KEYS[2]
local id, now, lifetime, spent, successor, retry_window = unpack(ARGV)
local current, refreshed = unpack(redis.call('HMGET', session, 'token', 'refreshed'))
if not current then
  return 'ended'
elseif current == spent then
  redis.call('HSET', session, 'token', successor, 'refreshed', now)
  redis.call('ZADD', index, now, id)
  redis.call('PEXPIRE', session, lifetime)
  redis.call('PEXPIRE', index, lifetime)
  return 'done'
elseif current == successor and now - refreshed < tonumber(retry_window) then
  return 'done'
end
redis.call('DEL', session)
redis.call('ZREM', index, id)
return 'reused'
