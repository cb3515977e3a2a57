/* How a program tells the instruction_trace plugin what to measure. */
#pragma once

/* A marker is any system call with this first argument. The second argument of the closing marker is the number of
 * operations since the opening one. */
enum { TRACE_MARKER = 0x5eed };
/* Between two markers, this one leaves out what follows if its second argument is 1, until it comes with 0. */
enum { TRACE_PAUSE = 0x5eee };
