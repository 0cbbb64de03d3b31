while not is_facing_north():
    turn_left()
turn_left()
while not at_goal():
    move()
