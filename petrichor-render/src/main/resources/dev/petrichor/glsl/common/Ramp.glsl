// Curves that every other file may use.
#import "dev/petrichor/glsl/common/Precision.glsl"

// Eases from 0 at one edge to 1 at the other. Unlike smoothstep it is defined for falling edges too, and with constant
// edges it takes no division.
float petrichor_ramp(float from, float to, float x) {
    float t = clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

float petrichor_toTheFifth(float x) {
    float squared = x * x;
    return squared * squared * x;
}
