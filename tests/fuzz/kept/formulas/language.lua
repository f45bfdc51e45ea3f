local list, map = {3, 1, 2}, {a = 1, [2.5] = true, [ball] = 'b'}
local function counter() local n = 0 return function(...) n = n + select('#', ...) return n end end
count = counter()
map.self = map
function step()
  table.sort(list, function(a, b) return a > b end)
  for k, v in pairs(map) do text = tostring(k) .. type(v) .. string.format('%5.2f %s', 1 / 3, next(list)) end
  local ok, why = pcall(error, 'no')
  repeat out = (count(table.unpack(list)) // 2 % 5 | 1) ~ 2 until not ok
  goto done
  ::done:: text = table.concat({text:upper():sub(1, 3), why:rep(2):reverse(), tonumber('0x10')}, string.char(44))
end
