from karel.stanfordkarel import *

def main():
    move()
    # Repeats the lines indented below it.
    for i in range(3):
        put_beeper()

if __name__ == "__main__":
    run_karel_program()
