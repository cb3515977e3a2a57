/* How a program tells the instruction_trace plugin what to measure. */
#pragma once

/* A marker is any system call with this first argument. The second argument of the closing marker is the number of
 * operations since the opening one. */
enum { TRACE_MARKER = 0x5eed };
