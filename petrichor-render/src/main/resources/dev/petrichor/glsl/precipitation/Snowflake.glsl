// Falling snow. Like a drop, a flake is a pure function of its seed and of time. All the numbers are tuned by eye.

const float PETRICHOR_TURN = 6.2831853;

// How far a flake has strayed from its straight path, in metres: a flutter of its own, in eddies that its neighbours
// share. clock runs from 0 to 1 in 64 s, and every rate is a whole number of turns in that, so its wrap does not show.
// metres: the flake's place, which may be wrapped at 200 pi. wind: in m/s.
vec3 petrichor_flakeStray(vec3 chance, vec3 metres, float clock, float wind) {
    vec3 own = PETRICHOR_TURN * (clock * floor(vec3(17.0, 23.0, 19.0) + 38.0 * chance) + chance.zxy);
    vec3 flutter = sin(own) * vec3(0.07, 0.025, 0.07) * (0.4 + chance.y);
    vec3 eddy = sin(metres.yzx * vec3(0.9, 0.55, 0.7) + metres.zxy * 0.31 + PETRICHOR_TURN * clock * vec3(7.0, 9.0, 5.0));
    return flutter + eddy * (0.1 + 0.022 * min(wind, 20.0));
}

// Wind drives snow in sheets. Returns how dense it is at a place in the moving air, about 1 on average.
// air: in sides of the flake's cube, so the pattern repeats with the cube.
float petrichor_snowSheets(vec3 air, float wind) {
    vec3 turns = PETRICHOR_TURN * air;
    float sheets = sin(2.0 * turns.x + 3.0 * turns.y + 1.5 * sin(turns.z)) * sin(2.0 * turns.z - turns.y + sin(turns.x));
    return 1.0 + sheets * smoothstep(3.0, 14.0, wind);
}

// How much of its quad a flake covers: a ragged clump, thinner as it turns edge on.
// corner: from -1 to 1 both ways. spin: its angle. softness: 0 for a sharp flake, and 1 for a blur.
float petrichor_flakeShape(vec2 corner, float spin, float softness) {
    vec2 turned = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * corner;
    turned.y /= mix(0.72 + 0.28 * sin(2.0 * spin), 1.0, softness);
    float lumps = 0.2 * (1.0 - softness) * (1.0 + sin(4.0 * turned.x + 1.0) * sin(5.0 * turned.y));
    return 1.0 - smoothstep(mix(0.55, 0.1, softness), 1.0, length(turned) + lumps);
}
