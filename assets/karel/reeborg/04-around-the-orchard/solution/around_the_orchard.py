move()
while not at_goal():
    while object_here():
        take()
    if front_is_clear():
        move()
    else:
        turn_left()
