// Falling drops. Each is a pure function of its seed and of how far the rain has fallen, so nothing is simulated.
#import "dev/petrichor/glsl/common/Precision.glsl"

// Drops fill all space by repeating a cube, and the copy nearest the viewer is drawn. So they stay put in the world
// and keep their density, however fast the viewer moves.
// fallen is in sides of the cube, and may be wrapped at 16; pace is in sixteenths, so that the wrap does not show.
vec3 petrichor_dropPosition(vec3 seed, float pace, vec3 fallen, vec3 viewer, float side) {
    return viewer + (fract(seed + fallen * pace - fract(viewer / side)) - 0.5) * side;
}

// Fades a particle out before it reaches a face of its cube and wraps.
float petrichor_cubeFade(vec3 fromViewer, float side) {
    return 1.0 - smoothstep(0.36, 0.5, length(fromViewer) / side);
}

// How much of a streak's quad the drop covers. corner runs from -1 to 1 across it, and from 0 at the head to 1.
float petrichor_streakShape(vec2 corner) {
    return (1.0 - corner.x * corner.x) * smoothstep(0.0, 0.2, corner.y) * (1.0 - smoothstep(0.35, 1.0, corner.y));
}

// The light that a drop scatters toward the eye from a lamp. Drops glow most with the lamp behind them.
// lamp: its position and the inverse of its radius.
vec3 petrichor_dropLampLight(vec3 drop, vec3 toEye, vec4 lamp, vec3 color, float metresPerUnit, bool inverseSquare) {
    vec3 fromLamp = drop - lamp.xyz;
    float range = max(length(fromLamp), 1e-4);
    // As jMonkeyEngine lights a surface, in a world of metres.
    float falloff = clamp(1.0 - range * lamp.w, 0.0, 1.0) / (1.0 + lamp.w * range * range * metresPerUnit);
    if (inverseSquare) {
        // As its PBR does from 3.10 on. A lamp has a size, or drops beside it would be blinding.
        float reached = range * lamp.w * range * lamp.w;
        float sized = max(range, 0.5 / metresPerUnit);
        falloff = max(1.0 - reached * reached, 0.0) / (sized * sized);
    }
    float forward = 0.5 + 0.5 * dot(fromLamp / range, toEye);
    // Tuned by eye.
    return color * falloff * (0.16 + 0.55 * forward * forward * forward);
}
