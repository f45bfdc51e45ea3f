local made = {}
function step()
  push(ball, 1, 2, ball.x, ball.y) kick(ball, 0.1, 0) twist(wheel, 1)
  table.insert(made, make{position = {out, 5}, shapes = {{type = 'box', size = {0.3, 0.2}}}})
  make{type = 'rope', a = made[#made], b = wheel}
  if #made > 3 then remove(table.remove(made, 1)) end
  for _, body in ipairs(bodies()) do body.color = '#ffc93c' body.friction = #touching(body) end
  axle.motor_torque, jet.force, world.gravity_x, out = distance(ball, wheel), gate.touching, -1, out + 1
end
function impact(a, b, speed, impulse, x, y) last = {a, b, speed, find('ball').name} end
