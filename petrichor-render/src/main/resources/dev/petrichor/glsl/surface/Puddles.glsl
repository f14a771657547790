// Standing water. The ground has a depth at each place, and a puddle is what lies under the water's level, so puddles
// grow from the deepest places and shrink from the rim.
#import "dev/petrichor/glsl/common/Pattern.glsl"

// Set so that at full level a quarter of flat, featureless ground is under water.
const float PETRICHOR_FULL_SHORE = 0.615;
const float PETRICHOR_EMPTY_SHORE = 1.0;

// Returns how far under water a place is, in the units of noise: negative on the shore.
// dip and relief, from -1 to 1, are hollows of the level's shape and of the material's. up is the normal's Y.
float petrichor_puddleDepth(PetrichorGrain grain, float dip, float relief, float up, float level) {
    float low = 0.76 * grain.broad.z + 0.19 * grain.middle.z + 0.05 * grain.fine.z + 0.5 * dip + 0.14 * relief;
    // The deepest hollows are eased under the empty level, so that they too dry from the rim and to nothing.
    low = low < 0.75 ? low : 1.0 - 0.0625 / (low - 0.5);
    // Water stands on up to 1 degree and runs off 3, unless the level has a dip there, whose sides may have 8.
    float dipped = petrichor_ramp(0.1, 0.4, dip);
    float tipped = 1.0 - petrichor_ramp(mix(0.9986, 0.9903, dipped), mix(0.99985, 0.9988, dipped), up);
    return low - mix(PETRICHOR_EMPTY_SHORE, PETRICHOR_FULL_SHORE, pow(level * (1.0 - tipped), 0.6));
}

// Water thins out over a few centimetres, and never over less than a pixel.
float petrichor_puddleMask(float depth, float level, float pixel) {
    return petrichor_ramp(-0.012, 0.045 + 0.1 * min(pixel, 1.0), depth) * petrichor_ramp(0.0, 0.02, level);
}

// The shore stays dark and damp when the rest has dried.
float petrichor_puddleShore(float depth, float level) {
    return petrichor_ramp(-0.09, 0.0, depth) * petrichor_ramp(0.0, 0.1, level);
}

// Light that has gone through water is turned back at its surface again and again. Tuned by eye.
vec3 petrichor_submergedColor(vec3 color, float puddle) {
    // Silt clouds it a little, which is what hides the joints of the paving.
    return mix(color * (1.0 - 0.3 * puddle), vec3(0.028, 0.026, 0.022), 0.38 * puddle);
}
