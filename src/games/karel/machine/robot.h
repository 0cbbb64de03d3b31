/* The robot's commands that are not instructions of their own. OP_ROBOT names one in its `mode`. */
#pragma once

typedef enum {
    ROBOT_TAKE, /* these four are actions */
    ROBOT_PUT,
    ROBOT_TOSS,
    ROBOT_BUILD_WALL,
    ROBOT_AT_GOAL,
    ROBOT_OBJECT_HERE,
    ROBOT_CARRIES_OBJECT,
    ROBOT_POSITION_HERE,
    ROBOT_POSITION_IN_FRONT,
    ROBOT_DONE,
    ROBOT_THINK,
    ROBOT_TRACE_STYLE,
    ROBOT_IGNORE,       /* a setting of another program's display */
    ROBOT_FOREIGN_WORD, /* fails: Reeborg's World lacks the command at this instruction's place */
} RobotCommand;
