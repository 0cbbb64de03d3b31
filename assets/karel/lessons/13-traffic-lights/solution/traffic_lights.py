from karel.stanfordkarel import *

def main():
    while front_is_clear():
        paint_light()
        move()
    paint_light()

def paint_light():
    if beepers_present():
        paint_corner(RED)
    else:
        paint_corner(GREEN)

if __name__ == "__main__":
    run_karel_program()
