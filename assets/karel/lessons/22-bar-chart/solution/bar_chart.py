from karel.stanfordkarel import *

def main():
    draw_bar(take_pile())
    while front_is_clear():
        move()
        draw_bar(take_pile())

# Picks up the pile, and returns its size.
def take_pile():
    count = 0
    while beepers_present():
        pick_beeper()
        count = count + 1
    return count

# Starts and ends on the floor,
# facing east.
def draw_bar(height):
    turn_left()
    for i in range(height):
        if i > 0:
            move()
        put_beeper()
    turn_around()
    while front_is_clear():
        move()
    turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
