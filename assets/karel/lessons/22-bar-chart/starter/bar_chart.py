from karel.stanfordkarel import *

def main():
    draw_bar(take_pile())
    while front_is_clear():
        move()
        draw_bar(take_pile())

# Picks up the pile, and returns its size.
def take_pile():
    count = 0
    return count

# Starts and ends on the floor,
# facing east.
def draw_bar(height):
    pass

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
