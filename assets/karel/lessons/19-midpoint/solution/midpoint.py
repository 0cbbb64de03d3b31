from karel.stanfordkarel import *

# Shortens a line of beepers from each end in
# turn. The last one to go is in the middle.
def main():
    lay_line()
    turn_around()
    while beepers_present():
        take_this_end()
    put_beeper()

def lay_line():
    put_beeper()
    while front_is_clear():
        move()
        put_beeper()

# Goes on to the other end of the line, or
# stays here if that was the last beeper.
def take_this_end():
    pick_beeper()
    if front_is_clear():
        move()
        walk_to_end()

# Ends facing back along the line.
def walk_to_end():
    while beepers_present() and front_is_clear():
        move()
    turn_around()
    if no_beepers_present():
        move()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
