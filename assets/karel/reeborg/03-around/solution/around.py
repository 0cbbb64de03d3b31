put()
move()
while not object_here():
    if front_is_clear():
        move()
    else:
        turn_left()
