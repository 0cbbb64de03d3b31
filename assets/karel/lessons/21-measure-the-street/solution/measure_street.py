from karel.stanfordkarel import *

def main():
    # The corner that Karel starts on counts.
    corners = 1
    while front_is_clear():
        move()
        corners = corners + 1
    for i in range(corners):
        put_beeper()

if __name__ == "__main__":
    run_karel_program()
