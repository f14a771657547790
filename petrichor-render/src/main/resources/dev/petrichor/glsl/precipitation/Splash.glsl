// Splashes on the surfaces that rain lands on.
#import "dev/petrichor/glsl/common/Noise.glsl"
#import "dev/petrichor/glsl/shelter/Shelter.glsl"

// The cascade that holds a ray for some depth above and below a point of it.
PetrichorCascade petrichor_landingCascade(vec3 through, float depth) {
    vec3 eye = petrichorShelter_eye;
    return petrichor_cascadeAt(eye + max(abs(through - eye), vec3(depth, 0.0, 0.0)), 0.0);
}

// Follows the ray through a point to where it lands, and sets that and the surface's normal. Returns the share of the rain
// that gets there, which is 0 beside an edge: a splash there would reach through the wall.
// down: 0 along the rain, and 1 straight down.
float petrichor_landing(sampler2D atlas, PetrichorCascade cascade, vec3 through, int down, out vec3 point, out vec3 normal) {
    point = through;
    normal = vec3(0.0, 1.0, 0.0);
    float highest = -1e30;
    float share = 0.0;
    int i = 0;
    do {
        PetrichorPage page = petrichor_page(cascade, through, down, i == 1);
        PetrichorRays rays = petrichor_readRays(atlas, page, page.ray);
        float top = max(max(rays.solid.x, rays.solid.y), max(rays.solid.z, rays.solid.w));
        if (top > -PETRICHOR_HEIGHT_RANGE && (top - page.height) / page.perUnit > highest) {
            highest = (top - page.height) / page.perUnit;
            vec2 rise = 0.5 * (rays.solid.yz + rays.solid.w - rays.solid.x - rays.solid.zy);
            // Heights come in steps, which tilt level ground by up to one.
            rise *= step(1.1 * PETRICHOR_HEIGHT_STEP, abs(rise));
            float height = dot(rays.weights, rays.solid);
            point = through + vec3(-page.slope.x, 1.0, -page.slope.y) * (height - page.height) / page.perUnit;
            normal = normalize(vec3(-rise.x, 1.0 - dot(rise, page.slope), -rise.y));
            bool even = dot(rays.edge, vec4(1.0)) > 5.95 && top < PETRICHOR_HEIGHT_RANGE - 1.0 && normal.y > 0.35;
            share = even && cascade.known ? petrichor_throughCutouts(rays, height) : 0.0;
        }
    } while (++i < petrichor_shelterKinds);
    return share;
}

// 1 if a point of a splash is on the rain's side of what it landed on, and 0 if it has reached through a wall or a roof.
float petrichor_isOverLanding(sampler2D atlas, PetrichorCascade cascade, vec3 point, int down) {
    float over = 1.0;
    int i = 0;
    do {
        PetrichorPage page = petrichor_page(cascade, point, down, i == 1);
        PetrichorRays rays = petrichor_readRays(atlas, page, page.ray);
        over *= step(dot(rays.weights, rays.solid), max(page.height + 0.02, 0.1 - PETRICHOR_HEIGHT_RANGE));
    } while (++i < petrichor_shelterKinds);
    return over;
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
