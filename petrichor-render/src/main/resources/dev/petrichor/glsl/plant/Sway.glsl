// Plants in the wind. Lengths are in metres, and places are measured from the wind's own point.
// Constants are tuned by eye; Rig's reach must cover what they add up to.
#import "dev/petrichor/glsl/Wind.glsl"

// Written by PlantMotion.
struct PetrichorPlant {
    vec3 response; // the lean for each m/s, the leaves' flutter, and how far pushes count, the last two from 0 to 1
    vec3 slow;     // the phases of the stem and of two swings of the branches, in turns
    vec3 quick;    // the phases of the leaves
    float share;   // of the wind that gets past the shelter
};

// A vertex, as Rig weighs it.
struct PetrichorStem {
    vec3 origin;  // of its mesh or its instance
    vec3 root;
    float height;
    vec3 arm;     // from the root to the vertex
    vec4 weights;
    vec4 leaf;    // from the stalk to the vertex, and the leaf's size
};

// Turns a vector about an axis whose length is the tangent of half the angle (a Gibbs vector). It needs no sine.
vec3 petrichor_turn(vec3 axis, vec3 v) {
    return v + 2.0 / (1.0 + dot(axis, axis)) * cross(axis, v + cross(axis, v));
}

// The way that an actor or a blast pushes something upright that stands at a point.
// body: its middle and radius. wake: the level way to where it lately was, half its height, and its strength.
vec2 petrichor_push(vec4 body, vec4 wake, vec3 foot, float height) {
    vec2 away = foot.xz - body.xz;
    float trail = dot(wake.xy, wake.xy);
    float back = clamp(dot(away, wake.xy) / (trail + 1e-6), 0.0, 1.0);
    away -= back * wake.xy;
    float gap = max(0.0, abs(foot.y + 0.5 * height - body.y) - 0.5 * height - wake.z);
    float squared = dot(away, away);
    float size = body.w * body.w;
    float near = max(0.0, 1.0 - (squared + gap * gap) / size);
    float recovered = back * trail / (trail + size);
    return away * inversesqrt(squared + 0.01 * size) * wake.w * near * (2.0 - near) * near * (1.0 - recovered);
}

// Where a plant's own phase stands. It is smooth in place, so that a plant may be carried about.
float petrichor_phaseAt(vec3 root) {
    return dot(root.xz, vec2(0.381966, 0.292893));
}

// The direction and the share, about 0 to 1, of a plant's lean in the steady wind.
vec2 petrichor_steadyLean(PetrichorWind wind, PetrichorPlant plant) {
    return wind.steady.xy * plant.response.x * plant.share;
}

// Returns how far a vertex of a blade moves, and gives the turn of its normal. It keeps its distance along the blade.
vec3 petrichor_swayGrass(PetrichorWind wind, PetrichorPlant plant, PetrichorStem stem, vec2 push, out vec3 turn) {
    vec3 gust = petrichor_gustAt(wind, stem.root, 1.0);
    // Not from the root: a card has one under each corner, and its corners must keep time.
    float phase = 7.0 * petrichor_phaseAt(stem.origin) + stem.weights.z;
    vec3 bob = petrichor_wave(plant.slow + phase + stem.weights.w * vec3(1.0, 2.0, 3.0));
    vec2 lean = petrichor_steadyLean(wind, plant);
    // Drag goes with the square of the speed, so a gust counts about twice.
    float along = max(0.1, 1.0 + 2.1 * gust.x);
    vec2 bend = lean * along * (1.25 + 0.22 * bob.x + 0.1 * bob.z)
        + vec2(-lean.y, lean.x) * (1.5 * gust.z + 0.2 * along * bob.y);
    bend += 2.6 * plant.response.z * push;
    // No blade goes past about 80 degrees.
    bend *= inversesqrt(1.0 + 0.36 * dot(bend, bend));

    vec3 axis = 0.5 * vec3(bend.y, 0.0, -bend.x);
    turn = axis * (stem.weights.x + stem.weights.y);
    axis *= stem.weights.x;
    // A chord is shorter than its arc by a sixth of the square of half the angle between them.
    float curl = stem.weights.y / (1.0 + dot(axis, axis));
    return petrichor_turn(axis, stem.arm) * (1.0 - curl * curl * dot(bend, bend) / 6.0) - stem.arm;
}

// The same for a tree. All but the leaf's own turn is linear in the weights, so a leaf goes where its twig does.
vec3 petrichor_swayTree(PetrichorWind wind, PetrichorPlant plant, PetrichorStem stem, vec2 push, out vec3 turn) {
    vec3 gust = petrichor_gustAt(wind, stem.root, 0.45);
    float phase = petrichor_phaseAt(stem.root);
    vec3 swing = petrichor_wave(plant.slow + phase);
    vec3 later = petrichor_wave(plant.slow + phase + 0.25);
    vec2 lean = petrichor_steadyLean(wind, plant);
    vec2 across = vec2(-lean.y, lean.x);
    float along = 1.0 + 1.6 * gust.x;

    // The trunk is an arc, whose top has turned by this many radians.
    vec2 bend = 0.34 * (lean * along * (1.0 + 0.3 * swing.x) + across * (1.2 * gust.z + 0.14 * later.x));
    float bent = max(stem.weights.x, 0.0);
    vec2 level = 0.5 * stem.height * bent * bend;
    float sink = bent * (dot(bend, bend) * stem.height / 7.0 + dot(stem.arm.xz, bend));

    // Branches stream with the wind and circle about that, each at its own phase.
    float limb = length(stem.weights.yz);
    float nod = dot(stem.weights.yz, vec2(swing.y, later.y));
    float wag = dot(stem.weights.yz, vec2(later.z, swing.z));
    level += stem.height * along * (lean * (0.06 * limb + 0.035 * wag) + across * 0.035 * dot(stem.weights.yz, swing.zy));
    sink += stem.height * along * length(lean) * 0.045 * nod;
    level += push * inversesqrt(1.0 + 0.5 * dot(push, push)) * plant.response.z
        * min(0.25 * stem.height, 0.4 + 0.03 * stem.height) * min(1.0, limb + bent);

    // Leaves turn about their stalks on all three axes, and large cards of them less.
    vec3 flutter = petrichor_wave(plant.quick + phase + stem.weights.w * vec3(1.0, 5.0, 11.0));
    float stir = plant.response.y * plant.share * along + 0.5 * min(1.0, length(push));
    vec3 leafTurn = flutter * 0.32 * stir / (1.0 + 2.0 * stem.leaf.w);
    turn = 0.5 * sqrt(bent) * vec3(bend.y, 0.0, -bend.x) + (stem.leaf.w > 0.0 ? leafTurn : vec3(0.0));
    return vec3(level.x, -sink, level.y) + petrichor_turn(leafTurn, stem.leaf.xyz) - stem.leaf.xyz;
}
