// The soft shade of an overcast day, which lies under roofs and trees and at the foot of walls.
#import "dev/petrichor/glsl/shelter/Shelter.glsl"

// How much of the sky is hidden from a point, by the heights around it: 1 under a roof. Then how much more, if the point
// is on a floor under something low. The lengths are tuned by eye.
// chance: from 0 to 1, and different for neighbouring pixels, so that the few reads show no bands.
vec2 petrichor_skyOcclusion(sampler2D atlas, vec3 point, float metre, float chance) {
    const int TAPS = 12;
    // The golden angle.
    const mat2 TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    float radius = 2.2 * metre;
    vec3 eye = petrichorShelter_eye;
    PetrichorCascade cascade = petrichor_cascadeAt(eye + abs(point - eye) + radius, chance);
    vec2 most = vec2(0.0);
    int kind = 0;
    do {
        PetrichorPage page = petrichor_page(cascade, point, 1, kind == 1);
        vec2 heading = vec2(cos(6.2831853 * chance), sin(6.2831853 * chance));
        // Coarse texels stand higher than a slope does.
        float slack = page.height + 1.5 + 0.1 * metre * page.perUnit;
        float sum = 0.0;
        float low = 0.0;
        for (int i = 0; i < TAPS; i++) {
            float away = radius * page.perUnit * (float(i) + fract(7.0 * chance)) / float(TAPS);
            heading = TURN * heading;
            int word = petrichor_nearestWords(atlas, page, page.ray + away * heading).x;
            int top = word & ((1 << PETRICHOR_HEIGHT_BITS) - 1);
            float above = float(top) * PETRICHOR_HEIGHT_STEP - PETRICHOR_HEIGHT_RANGE - slack;
            // Leaves let some light through.
            float solid = top == 0 ? 0.0 : (word >> PETRICHOR_FLAG_BIT) == 0 ? 1.0 : 0.75;
            sum += solid * clamp((above - 0.5 * away) / (0.7 * away + 0.3 * metre * page.perUnit), 0.0, 1.0);
            // The nearest reads find a low roof, such as a car, under which it is darker than its size accounts for.
            float metres = above / (metre * page.perUnit);
            low += i < 3 ? solid * step(0.1, metres) * (1.0 - smoothstep(1.5, 3.0, metres)) / 3.0 : 0.0;
        }
        most = max(most, vec2(sum / float(TAPS), 0.8 * low * low * low));
    } while (++kind < petrichor_shelterKinds);
    return cascade.known ? most : vec2(0.0);
}
