def turn_right():
    turn_left()
    turn_left()
    turn_left()


def follow_wall():
    if right_is_clear():
        turn_right()
        move()
    elif front_is_clear():
        move()
    else:
        turn_left()


put()
while not front_is_clear():
    turn_left()
move()
while not object_here():
    follow_wall()
