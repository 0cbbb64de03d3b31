from karel.stanfordkarel import *

# turn_left() turns Karel without moving.
def main():
    move()
    move()
    # Go on from here.

if __name__ == "__main__":
    run_karel_program()
