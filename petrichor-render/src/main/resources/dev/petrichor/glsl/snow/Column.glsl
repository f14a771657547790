// What stands in the columns around a place of the snow's square.
#import "dev/petrichor/glsl/common/Frame.glsl"

// The page that holds the ground for some metres around a place, and some above and below the eye.
PetrichorPage columnsAround(vec2 place, float metres) {
    vec3 eye = petrichorShelter_eye;
    vec2 apart = max(abs(place - eye.xz) + metres * petrichorFrame_unitsPerMetre, 6.0 * petrichorFrame_unitsPerMetre);
    return petrichor_page(petrichor_cascadeAt(eye + vec3(apart.x, 0.0, apart.y), 0.0), vec3(place.x, eye.y, place.y), 1, false);
}

// The heights of the highest solid and of the surface under its rim, at an offset from that place.
vec2 heightsAt(PetrichorPage page, vec2 offset) {
    ivec2 texel = (ivec2(floor(page.ray + offset * page.perUnit + 0.5)) & page.last) + page.corner;
    ivec4 bytes = ivec4(texelFetch(g_PetrichorAtlas, texel, 0) * 255.0 + 0.5);
    ivec2 words = bytes.xz | (bytes.yw << 8);
    words.x = (words.x >> PETRICHOR_FLAG_BIT) == 0 ? words.x : words.y;
    vec2 levels = vec2(words & ((1 << PETRICHOR_HEIGHT_BITS) - 1)) * PETRICHOR_HEIGHT_STEP - PETRICHOR_HEIGHT_RANGE;
    return petrichorShelter_eye.y + (levels - page.height) / page.perUnit;
}

// Whether a height is at an end of what a page can hold, and so is not known.
bool isOutOfRange(PetrichorPage page, float height) {
    return abs((height - petrichorShelter_eye.y) * page.perUnit + page.height) > PETRICHOR_HEIGHT_RANGE - 2.0;
}
