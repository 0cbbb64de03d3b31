def turn_right():
    turn_left()
    turn_left()
    turn_left()


move()
# Jump the hurdle, and do it all five times.
