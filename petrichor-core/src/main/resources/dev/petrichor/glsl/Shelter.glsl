// Does the rain reach here? Reads the texture and the uniforms of ShelterAtlas; SurfaceExposure is the Java twin.
// Points are in world units. "Grid" coordinates are in voxels, and their whole part is the voxel's index.
// Needs Ramp.glsl.

struct PetrichorShelter {
    vec4 volume;     // the voxel at the centre of the volume, and voxels per world unit
    vec4 middle;     // the voxel at the centre of the middle cascade, and its rays per texel
    vec4 far;        // the same for the far cascade
    vec4 remainders; // what the rays' shift rounds away at those two centres, X and Z of each
    vec4 slope;      // the rain's slope along X and Z, in 1024ths, then the grid X and Z of the world's origin
    vec4 skyline;    // the voxel at the centre of the skyline, then the grid Y of the world's origin
    int moving;      // how many moving shelters are shown, up to four
    vec3 viewer;     // in world units
};

// The importer defines this, so that a pixel fetches only the uniforms that it needs. Vectors 0 to 3 are the moving
// shelters' places: the centre in world units, and rays per unit. Vectors 4 to 7 are their shapes: the reach in rays along
// X and Z, levels of height per unit, and a wall's clearance.
vec4 petrichor_movingVector(int index);

const vec2 PETRICHOR_ATLAS_SIZE = vec2(2048.0, 2048.0);
const vec3 PETRICHOR_VOLUME_CENTRE = vec3(64.0, 28.0, 64.0);
const vec3 PETRICHOR_VOLUME_SIZE = vec3(128.0, 64.0, 128.0);
// The left, bottom and side of each cascade, in texels.
const vec3 PETRICHOR_MIDDLE_PAGE = vec3(1024.0, 0.0, 1024.0);
const vec3 PETRICHOR_FAR_PAGE = vec3(0.0, 1024.0, 512.0);
// The centre of the first moving shelter's page; the others follow along X.
const vec2 PETRICHOR_MOVING_PAGE = vec2(576.0, 1728.0);

vec3 petrichor_toGrid(PetrichorShelter shelter, vec3 point) {
    return point * shelter.volume.w + vec3(shelter.slope.z, shelter.skyline.w, shelter.slope.w);
}

// Whether each voxel is a block. Only then does a border between voxels pass through the origin.
bool petrichor_hasBlocks(PetrichorShelter shelter) {
    return shelter.skyline.w == 0.0;
}

// The voxels along a unit normal that lead just clear of those which the surface itself makes solid.
float petrichor_clearance(PetrichorShelter shelter, vec3 normal) {
    vec3 size = abs(normal);
    return petrichor_hasBlocks(shelter) ? 0.97 / max(size.x, max(size.y, size.z)) : dot(size, vec3(2.03, 1.43, 2.03));
}

float petrichor_largest(vec2 v) {
    return max(abs(v.x), abs(v.y));
}

// The voxel's place in the volume.
vec3 petrichor_inVolume(PetrichorShelter shelter, vec3 grid) {
    return floor(grid) - shelter.volume.xyz + PETRICHOR_VOLUME_CENTRE;
}

// Whether a drop may be in a voxel, and whether it wets a surface behind it: 1 for any, and a half for ground alone.
vec2 petrichor_readVolume(sampler2D atlas, vec3 local) {
    return texelFetch(atlas, ivec2(vec2(mod(local.y, 8.0), floor(local.y / 8.0)) * 128.0 + local.xz), 0).rg;
}

// How far to trust the volume. It fades by distance from the viewer, so that moving the volume changes nothing, and
// again at its faces, in case the viewer has outrun it.
float petrichor_volumeWeight(PetrichorShelter shelter, vec3 grid) {
    vec3 fromViewer = grid - petrichor_toGrid(shelter, shelter.viewer);
    vec3 local = petrichor_inVolume(shelter, grid);
    vec3 room = min(local, PETRICHOR_VOLUME_SIZE - 1.0 - local);
    float byViewer = min((50.0 - petrichor_largest(fromViewer.xz)) * (1.0 / 12.0), (25.0 - abs(fromViewer.y - 4.0)) / 4.0);
    return clamp(min(byViewer, min(room.x, min(room.y, room.z)) + 1.0), 0.0, 1.0);
}

struct PetrichorCascade {
    vec3 centre;    // a voxel
    float stride;   // rays per texel
    vec2 remainder; // what the rays' shift rounds away at the centre, in 2048ths
    vec2 slope;     // in 1024ths
    vec3 page;
};

PetrichorCascade petrichor_cascade(PetrichorShelter shelter, bool far) {
    vec4 place = far ? shelter.far : shelter.middle;
    return PetrichorCascade(
        place.xyz, place.w, far ? shelter.remainders.zw : shelter.remainders.xy, shelter.slope.xy,
        far ? PETRICHOR_FAR_PAGE : PETRICHOR_MIDDLE_PAGE);
}

// The ray through a point, in texels from the cascade's centre. Stored rays lie at whole numbers.
vec2 petrichor_rayThrough(PetrichorCascade cascade, vec3 grid) {
    vec3 local = grid - cascade.centre;
    return (local.xz + cascade.slope / 1024.0 * (local.y - 0.5) - cascade.remainder / 2048.0) / cascade.stride;
}

// How far out in a cascade a point lies: 1 at the edge of what can be relied on around the viewer.
// apart: how many rays lie between the point's and the viewer's.
float petrichor_cascadeDistance(PetrichorCascade cascade, float apart, vec3 grid) {
    float fromCentre = petrichor_largest(petrichor_rayThrough(cascade, grid));
    return max(apart / cascade.stride * (1.0 / 0.42), fromCentre * (1.0 / 0.49)) / cascade.page.z;
}

vec4 petrichor_readCascade(sampler2D atlas, PetrichorCascade cascade, vec2 texel, float square) {
    vec2 inPage = clamp(texel + 0.5 * cascade.page.z, 0.0, cascade.page.z - 1.0) + vec2(0.0, square * cascade.page.z);
    return floor(texelFetch(atlas, ivec2(cascade.page.xy + inPage), 0) * 255.0 + 0.5);
}

// The ray through the middle of a voxel, in rays from the cascade's centre. The sums are whole numbers that floats
// hold exactly, so this is the ray that Java would pick.
vec2 petrichor_rayOfVoxel(PetrichorCascade cascade, vec3 grid) {
    vec3 local = floor(grid) - cascade.centre;
    return local.xz - floor((cascade.remainder - 2.0 * local.y * cascade.slope) / 2048.0);
}

// The layers by which a height lies above the stop of a texel's ray, and above the highest stop around that.
vec2 petrichor_layersAbove(sampler2D atlas, PetrichorCascade cascade, vec2 texel, float height) {
    vec4 bytes = petrichor_readCascade(atlas, cascade, texel, 0.0);
    return floor(height) - cascade.centre.y - (bytes.rb + 256.0 * bytes.ga - 32768.0);
}

// The layers by which a voxel lies above the stop of its ray, and above the highest stop around that.
vec2 petrichor_layersAboveStops(sampler2D atlas, PetrichorCascade cascade, vec3 grid) {
    return petrichor_layersAbove(atlas, cascade, floor(petrichor_rayOfVoxel(cascade, grid) / cascade.stride + 0.5), grid.y);
}

// The share of rays that get down to a height, in a square that reaches this many texels each way from a ray.
// Rays that may lie in the surface's own voxels have no say.
float petrichor_openShare(
    sampler2D atlas, PetrichorCascade cascade, vec2 ray, float reach, float height, vec2 outward
) {
    float local = (height - cascade.centre.y) / cascade.stride;
    float fine = clamp(local, -64.0, 64.0);
    float code = clamp(128.0 + fine + (local - fine) / 8.0, 0.5, 255.5);
    vec4 alongU = vec4(-1.0, 0.0, 1.0, 2.0) - fract(ray.x);
    float whole = min(1.0, 2.0 * reach);
    vec4 columns = clamp(0.5 + reach - abs(alongU), 0.0, whole);
    float open = 0.0;
    float total = 1e-9;
    for (int row = -1; row <= 2; row++) {
        float alongV = float(row) - fract(ray.y);
        vec4 weights = columns * clamp(0.5 + reach - abs(alongV), 0.0, whole)
            * clamp(1.6 + 2.0 * (alongU * outward.x + alongV * outward.y), 0.0, 1.0);
        vec4 stops = petrichor_readCascade(atlas, cascade, floor(ray) + vec2(0.0, float(row)), 1.0);
        open += dot(weights, vec4(lessThan(stops, vec4(code))));
        total += dot(weights, vec4(1.0));
    }
    return open / total;
}

// How much rain gets past the moving shelters: to a surface with a unit normal, or to the air with a zero one. Only a
// point in or under a shelter's box reads a texel. MovingShadow is the Java twin.
float petrichor_movingExposure(sampler2D atlas, PetrichorShelter shelter, vec3 point, vec3 normal) {
    float exposure = 1.0;
    for (int i = 0; i < shelter.moving; i++) {
        vec4 place = petrichor_movingVector(i);
        vec4 shape = petrichor_movingVector(4 + i);
        vec3 front = point - place.xyz + normal * shape.w * (0.7 * abs(normal.y) + length(normal.xz));
        vec2 ray = (front.xz + shelter.slope.xy / 1024.0 * front.y) * place.w;
        float level = max(0.5, 128.0 + front.y * shape.z);
        if (all(lessThan(abs(ray), shape.xy)) && level <= 255.0) {
            vec2 texel = PETRICHOR_MOVING_PAGE + vec2(128.0 * float(i), 0.0) + floor(ray);
            vec4 open = vec4(lessThan(texelFetch(atlas, ivec2(texel), 0) * 255.0, vec4(level)));
            vec2 rows = mix(open.xz, open.yw, fract(ray.x));
            exposure *= petrichor_ramp(0.76, 1.0, mix(rows.x, rows.y, fract(ray.y)));
        }
    }
    return exposure;
}

// Whether rain reaches the voxel in front of a surface: by the volume near the viewer, and by the cascade beyond.
float petrichor_reachesVoxel(
    sampler2D atlas, PetrichorShelter shelter, PetrichorCascade cascade, vec3 front, float ground, bool far
) {
    float near = far ? 0.0 : petrichor_volumeWeight(shelter, front);
    float reached = 0.0;
    if (near > 0.0) {
        reached += near * step(0.75 - 0.5 * ground, petrichor_readVolume(atlas, petrichor_inVolume(shelter, front)).g);
    }
    if (near < 1.0) {
        // Ground looks one layer higher, which clears a step as the volume does by knowing what is solid.
        reached += (1.0 - near) * step(1.0, petrichor_layersAboveStops(atlas, cascade, front + vec3(0.0, ground, 0.0)).x);
    }
    return reached;
}

// How much rain reaches a surface, from 0 to 1, on the side that its unit normal faces.
float petrichor_surfaceExposure(sampler2D atlas, PetrichorShelter shelter, vec3 point, vec3 normal) {
    vec3 grid = petrichor_toGrid(shelter, point);
    vec3 fromViewer = (point - shelter.viewer) * shelter.volume.w;
    float apart = petrichor_largest(fromViewer.xz + shelter.slope.xy / 1024.0 * fromViewer.y);
    // The cascades hand over patch by patch. At that distance it passes for a fade, and it saves five reads.
    float handOver = 0.8 + 0.2 * fract(dot(mod(floor(grid.xz / 2.0), 256.0), vec2(0.7549, 0.5698)));
    bool far = petrichor_cascadeDistance(petrichor_cascade(shelter, false), apart, grid) > handOver;
    PetrichorCascade cascade = petrichor_cascade(shelter, far);

    vec3 front = grid + normal * petrichor_clearance(shelter, normal) * cascade.stride;
    bool blocks = petrichor_hasBlocks(shelter) && !far;
    // Among blocks every face may look one layer higher, so that the lee of a single step is wet.
    float ground = blocks ? 1.0 : step(0.8, normal.y);
    // A block's face is wet or dry as a whole, but for a rim beside the shadow of something tall.
    vec2 ray = blocks
        ? petrichor_rayOfVoxel(cascade, front) + (fract(front.xz) - 0.5) * (1.0 - abs(normal.xz))
        : petrichor_rayThrough(cascade, front);
    // Most ground is open all round, which one read tells. Most of the rest is dry, which a second does.
    bool open = normal.y >= 0.8 && petrichor_layersAbove(atlas, cascade, floor(ray), front.y).y >= 1.0;
    float reached = open ? 1.0 : petrichor_reachesVoxel(atlas, shelter, cascade, front, ground, far);
    float soft = 1.0;
    if (!open && reached > 0.0) {
        float height = blocks ? floor(front.y) + 1.5 : front.y - 0.5 + 0.5 * ground;
        vec2 outward = blocks ? vec2(0.0) : normal.xz / dot(abs(normal), vec3(1.0));
        float share = petrichor_openShare(atlas, cascade, ray, blocks ? 0.2 : 1.5, height, outward);
        soft = blocks ? petrichor_ramp(0.5, 1.0, share) : petrichor_ramp(0.7, 0.99, share);
    }
    float beyond = far ? petrichor_ramp(0.8, 1.0, petrichor_cascadeDistance(cascade, apart, grid)) : 0.0;
    return mix(reached * soft, 1.0, beyond) * petrichor_movingExposure(atlas, shelter, point, normal);
}

// 1 where a drop may be, and 0 in solids, in their shadow, and beyond the middle cascade.
float petrichor_airExposure(sampler2D atlas, PetrichorShelter shelter, vec3 point) {
    if (petrichor_movingExposure(atlas, shelter, point, vec3(0.0)) == 0.0) {
        return 0.0;
    }
    vec3 grid = petrichor_toGrid(shelter, point);
    vec3 local = petrichor_inVolume(shelter, grid);
    if (all(greaterThanEqual(local, vec3(0.0))) && all(lessThan(local, PETRICHOR_VOLUME_SIZE))) {
        return petrichor_readVolume(atlas, local).r;
    }
    PetrichorCascade cascade = petrichor_cascade(shelter, false);
    bool known = petrichor_largest(petrichor_rayThrough(cascade, grid)) < 0.49 * cascade.page.z;
    // Rays pass through what is thin, such as a ridge, and the cascade knows no solids: so drops keep a layer clear.
    return known && petrichor_layersAboveStops(atlas, cascade, grid).y > 1.0 ? 1.0 : 0.0;
}
