// Splashes on the surfaces that rain lands on. Needs Noise.glsl and Shelter.glsl.

// Returns whether rain lands in this column, and sets the exact point and the surface's normal.
// covered picks the lowest wet surface, such as the ground under a bridge in a wind, and not the highest.
bool petrichor_landing(
    highp sampler2D landings, PetrichorShelter shelter, vec2 place, bool covered, out vec3 point, out vec3 normal
) {
    vec2 grid = petrichor_toGrid(shelter, vec3(place.x, 0.0, place.y)).xz;
    vec2 texel = floor(grid) - shelter.volume.xz + 128.0;
    vec4 column = texelFetch(landings, ivec2(clamp(texel, 0.0, 255.0)), 0);
    bool lower = covered && column.y > -1e29;
    vec2 slope = lower ? vec2(0.0) : column.zw;
    float height = lower ? column.y : column.x;
    point = vec3(place.x, height + dot(slope, fract(grid) - 0.5) / shelter.volume.w, place.y);
    normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    return height > -1e29 && petrichor_largest(texel - 127.5) < 128.0;
}

// How much of a quad that lies on the surface is covered by the ring that spreads from a drop. The quad runs from -1
// to 1 each way, age from 0 to 1, and blur is a pixel's size in the quad's units.
float petrichor_ringShape(vec2 place, float age, float blur) {
    float width = max(0.08, blur);
    float fromRing = abs(length(place) - 0.8 * sqrt(age));
    return (1.0 - smoothstep(0.0, width, fromRing)) * 0.08 / width * (1.0 - age) * step(length(place), 1.0);
}

// How much of a splash's quad its water covers: a low crown, and droplets thrown out of it.
// corner runs from -1 to 1 across, and from 0 to 1 up; age from 0 to 1; blur is a pixel's size in those units.
float petrichor_splashShape(vec2 corner, float age, float seed, float blur) {
    float radius = 0.15 + 0.5 * sqrt(age);
    float wall = abs(corner.x) / (radius * (0.7 + corner.y));
    float crown = smoothstep(0.2, 0.9, wall) * (1.0 - smoothstep(0.9, 1.0 + 2.0 * blur, wall));
    float cover = crown * (1.0 - smoothstep(0.0, 0.3, corner.y)) * (1.0 - smoothstep(0.1, 0.6, age));
    float size = max(0.05, blur);
    for (int i = 0; i < 5; i++) {
        vec2 thrown = fract(seed * vec2(17.0, 29.0) + float(i) * vec2(0.618, 0.382 * seed + 0.27));
        vec2 droplet = vec2((1.7 * thrown.x - 0.85) * age, (0.3 + 0.55 * thrown.y) * 4.0 * age * (1.0 - 0.85 * age) * 0.85);
        // A droplet under a pixel wide is drawn larger and fainter, so that it does not flicker.
        cover += (1.0 - smoothstep(0.4 * size, 1.3 * size, distance(corner, droplet))) * 0.05 / size;
    }
    return min(cover, 1.0) * (1.0 - smoothstep(0.6, 1.0, age));
}
