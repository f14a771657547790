// Does the rain reach here? Reads the texture and the uniforms of ShelterAtlas; SurfaceExposure is the Java twin.
// Points are in world units. "Grid" coordinates are in voxels, and their whole part is the voxel's index.

struct PetrichorShelter {
    vec4 volume;     // the voxel at the centre of the volume, and voxels per world unit
    vec4 middle;     // the voxel at the centre of the middle cascade, and its rays per texel
    vec4 far;        // the same for the far cascade
    vec4 remainders; // what the rays' shift rounds away at those two centres, X and Z of each
    vec4 slope;      // the rain's slope along X and Z, in 1024ths
    vec4 skyline;    // the voxel at the centre of the skyline
    vec3 viewer;     // in world units
};

const vec2 PETRICHOR_ATLAS_SIZE = vec2(2048.0, 2048.0);
const vec3 PETRICHOR_VOLUME_CENTRE = vec3(64.0, 28.0, 64.0);
const vec3 PETRICHOR_VOLUME_SIZE = vec3(128.0, 64.0, 128.0);
// The left, bottom and side of each cascade, in texels.
const vec3 PETRICHOR_MIDDLE_PAGE = vec3(1024.0, 0.0, 1024.0);
const vec3 PETRICHOR_FAR_PAGE = vec3(0.0, 1024.0, 512.0);

vec3 petrichor_toGrid(PetrichorShelter shelter, vec3 point) {
    return point * shelter.volume.w + 0.5;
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
    float byViewer = min((50.0 - petrichor_largest(fromViewer.xz)) / 12.0, (25.0 - abs(fromViewer.y - 4.0)) / 4.0);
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
float petrichor_cascadeDistance(PetrichorCascade cascade, vec3 viewerGrid, vec3 grid) {
    vec2 ray = petrichor_rayThrough(cascade, grid);
    vec2 fromViewer = ray - petrichor_rayThrough(cascade, viewerGrid);
    return max(petrichor_largest(fromViewer) / 0.42, petrichor_largest(ray) / 0.49) / cascade.page.z;
}

vec4 petrichor_readCascade(sampler2D atlas, PetrichorCascade cascade, vec2 texel, float square) {
    vec2 inPage = clamp(texel + 0.5 * cascade.page.z, 0.0, cascade.page.z - 1.0) + vec2(0.0, square * cascade.page.z);
    return floor(texelFetch(atlas, ivec2(cascade.page.xy + inPage), 0) * 255.0 + 0.5);
}

// The layers by which a voxel lies above the stop of its ray, and above the highest stop around that. The sums are
// whole numbers that floats hold exactly, so this is the ray that Java would pick.
vec2 petrichor_layersAboveStops(sampler2D atlas, PetrichorCascade cascade, vec3 grid) {
    vec3 local = floor(grid) - cascade.centre;
    vec2 shift = floor((cascade.remainder - 2.0 * local.y * cascade.slope) / 2048.0);
    vec4 bytes = petrichor_readCascade(atlas, cascade, floor((local.xz - shift) / cascade.stride + 0.5), 0.0);
    return local.y - (bytes.rb + 256.0 * bytes.ga - 32768.0);
}

// The share of open rays in a square three wide. Rays that may lie in the surface's own voxels have no say.
float petrichor_openShare(sampler2D atlas, PetrichorCascade cascade, vec3 grid, float height, vec2 outward) {
    float local = (height - cascade.centre.y) / cascade.stride;
    float fine = clamp(local, -64.0, 64.0);
    float code = clamp(128.0 + fine + (local - fine) / 8.0, 0.5, 255.5);
    vec2 ray = petrichor_rayThrough(cascade, grid);
    vec4 alongU = vec4(-1.0, 0.0, 1.0, 2.0) - fract(ray.x);
    vec4 columns = clamp(2.0 - abs(alongU), 0.0, 1.0);
    float open = 0.0;
    float total = 1e-9;
    for (int row = -1; row <= 2; row++) {
        float alongV = float(row) - fract(ray.y);
        vec4 weights = columns * clamp(2.0 - abs(alongV), 0.0, 1.0)
            * clamp(1.6 + 2.0 * (alongU * outward.x + alongV * outward.y), 0.0, 1.0);
        vec4 stops = petrichor_readCascade(atlas, cascade, floor(ray) + vec2(0.0, float(row)), 1.0);
        open += dot(weights, vec4(lessThan(stops, vec4(code))));
        total += dot(weights, vec4(1.0));
    }
    return open / total;
}

// How much rain reaches a surface, from 0 to 1, on the side that its unit normal faces.
float petrichor_surfaceExposure(sampler2D atlas, PetrichorShelter shelter, vec3 point, vec3 normal) {
    vec3 grid = petrichor_toGrid(shelter, point);
    vec3 viewer = petrichor_toGrid(shelter, shelter.viewer);
    // The cascades hand over patch by patch. At that distance it passes for a fade, and it saves five reads.
    float handOver = 0.8 + 0.2 * fract(dot(mod(floor(grid.xz / 2.0), 256.0), vec2(0.7549, 0.5698)));
    bool far = petrichor_cascadeDistance(petrichor_cascade(shelter, false), viewer, grid) > handOver;
    PetrichorCascade cascade = petrichor_cascade(shelter, far);

    // Just clear of the voxels that the surface itself makes solid.
    vec3 front = grid + normal * dot(abs(normal), vec3(2.03, 1.43, 2.03)) * cascade.stride;
    float ground = step(0.8, normal.y);
    float near = far ? 0.0 : petrichor_volumeWeight(shelter, front);
    float reached = 0.0;
    if (near > 0.0) {
        reached += near * step(0.75 - 0.5 * ground, petrichor_readVolume(atlas, petrichor_inVolume(shelter, front)).g);
    }
    if (near < 1.0) {
        // Ground looks one layer higher, which clears a step as the volume does by knowing what is solid.
        reached += (1.0 - near) * step(1.0, petrichor_layersAboveStops(atlas, cascade, front + vec3(0.0, ground, 0.0)).x);
    }
    vec2 outward = normal.xz / dot(abs(normal), vec3(1.0));
    float share = petrichor_openShare(atlas, cascade, front, front.y - 0.5 + 0.5 * ground, outward);
    float beyond = far ? smoothstep(0.8, 1.0, petrichor_cascadeDistance(cascade, viewer, grid)) : 0.0;
    return mix(reached * smoothstep(0.7, 0.99, share), 1.0, beyond);
}

// 1 where a drop may be, and 0 in solids, in their shadow, and beyond the middle cascade.
float petrichor_airExposure(sampler2D atlas, PetrichorShelter shelter, vec3 point) {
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
