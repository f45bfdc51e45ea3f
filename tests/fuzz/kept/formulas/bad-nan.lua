function step() ball.vx = 0 / 0 end
