#include "device/state.h"

device_state_t device_state;
request_t device_request;
