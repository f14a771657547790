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

const vec2 PETRICHOR_ATLAS_SIZE = vec2(2048.0, 1536.0);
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

// The corner of a slice of the volume, in texels.
vec2 petrichor_sliceCorner(float layer) {
    return vec2(mod(layer, 8.0), floor(layer / 8.0)) * 128.0;
}

// How far to trust the volume. It fades by distance from the viewer, so that moving the volume changes nothing, and
// again at its faces, in case the viewer has outrun it.
float petrichor_volumeWeight(PetrichorShelter shelter, vec3 grid) {
    vec3 fromViewer = grid - petrichor_toGrid(shelter, shelter.viewer);
    vec3 local = grid - shelter.volume.xyz + PETRICHOR_VOLUME_CENTRE;
    vec3 room = min(local, PETRICHOR_VOLUME_SIZE - local);
    float byViewer = min((46.0 - petrichor_largest(fromViewer.xz)) / 12.0, (22.0 - abs(fromViewer.y - 4.0)) / 4.0);
    return clamp(min(byViewer, min(room.x, min(room.y, room.z)) - 3.5), 0.0, 1.0);
}

// The exposure of air and of ground, blended between the eight nearest voxels.
vec2 petrichor_readVolume(sampler2D atlas, PetrichorShelter shelter, vec3 grid) {
    vec3 local = grid - shelter.volume.xyz + PETRICHOR_VOLUME_CENTRE;
    float layer = floor(local.y - 0.5);
    vec2 below = textureLod(atlas, (petrichor_sliceCorner(layer) + local.xz) / PETRICHOR_ATLAS_SIZE, 0.0).rg;
    vec2 above = textureLod(atlas, (petrichor_sliceCorner(layer + 1.0) + local.xz) / PETRICHOR_ATLAS_SIZE, 0.0).rg;
    return mix(below, above, local.y - 0.5 - layer);
}

// A point's place in a cascade: texels from its centre, and layers above it. The sums are whole numbers that floats
// hold exactly, so this is the ray that Java would pick.
vec3 petrichor_inCascade(PetrichorShelter shelter, vec4 cascade, vec2 remainder, vec3 grid) {
    float layer = floor(grid.y) - cascade.y;
    vec2 shift = floor((remainder - 2.0 * layer * shelter.slope.xy) / 2048.0);
    return vec3((grid.xz - cascade.xz - shift) / cascade.w, layer);
}

// The layer in which a ray stops, and the highest such among its neighbours.
vec2 petrichor_readStops(sampler2D atlas, vec3 page, vec2 texel) {
    vec2 inPage = clamp(texel + 0.5 * page.z, 0.0, page.z - 1.0);
    vec4 bytes = floor(texelFetch(atlas, ivec2(page.xy + inPage), 0) * 255.0 + 0.5);
    return bytes.rb + 256.0 * bytes.ga - 32768.0;
}

// What the volume would hold for one ray.
float petrichor_rayExposure(sampler2D atlas, vec3 page, vec2 texel, float layer, float level) {
    vec2 stops = petrichor_readStops(atlas, page, texel);
    return step(stops.x + 1.0, layer) * (stops.y < layer + 2.0 ? 1.0 : mix(1.0, 0.835, level));
}

// How far out in a cascade a point lies: 1 at the edge of what can be relied on around the viewer.
float petrichor_cascadeDistance(PetrichorShelter shelter, vec4 cascade, vec3 page, vec3 grid) {
    vec2 slope = shelter.slope.xy / 1024.0;
    vec3 fromViewer = grid - petrichor_toGrid(shelter, shelter.viewer);
    vec3 fromCentre = grid - cascade.xyz;
    float span = page.z * cascade.w;
    return max(
        petrichor_largest(fromViewer.xz + slope * fromViewer.y) / (0.41 * span),
        petrichor_largest(fromCentre.xz + slope * fromCentre.y) / (0.49 * span));
}

float petrichor_readCascades(sampler2D atlas, PetrichorShelter shelter, vec3 grid, vec3 outward, float level) {
    // The two hand over patch by patch. At that distance it passes for a fade, and it saves four reads.
    float handOver = 0.8 + 0.2 * fract(dot(floor(grid.xz / 2.0), vec2(0.7549, 0.5698)));
    bool isFar = petrichor_cascadeDistance(shelter, shelter.middle, PETRICHOR_MIDDLE_PAGE, grid) > handOver;
    vec4 cascade = isFar ? shelter.far : shelter.middle;
    vec3 page = isFar ? PETRICHOR_FAR_PAGE : PETRICHOR_MIDDLE_PAGE;
    vec2 remainder = isFar ? shelter.remainders.zw : shelter.remainders.xy;

    // Ground looks one layer higher, which clears a step as the volume does by knowing what is solid.
    vec3 at = petrichor_inCascade(shelter, cascade, remainder, grid + outward * cascade.w + vec3(0.0, level, 0.0));
    vec2 texel = floor(at.xy - 0.5);
    vec2 t = at.xy - 0.5 - texel;
    float blended = mix(
        mix(petrichor_rayExposure(atlas, page, texel, at.z, level),
            petrichor_rayExposure(atlas, page, texel + vec2(1.0, 0.0), at.z, level), t.x),
        mix(petrichor_rayExposure(atlas, page, texel + vec2(0.0, 1.0), at.z, level),
            petrichor_rayExposure(atlas, page, texel + vec2(1.0, 1.0), at.z, level), t.x),
        t.y);
    float beyond = smoothstep(0.8, 1.0, petrichor_cascadeDistance(shelter, shelter.far, PETRICHOR_FAR_PAGE, grid));
    return mix(blended, max(blended, 0.76 + 0.24 * beyond), step(1e-4, beyond));
}

// How much rain reaches a surface, from 0 to 1, on the side that its unit normal faces.
float petrichor_surfaceExposure(sampler2D atlas, PetrichorShelter shelter, vec3 point, vec3 normal) {
    vec3 grid = petrichor_toGrid(shelter, point);
    // Just far enough for a blend of voxels to clear all those that the surface itself makes solid.
    vec3 outward = normal * 1.5 * (abs(normal.x) + abs(normal.y) + abs(normal.z));
    float level = smoothstep(0.5, 0.8, normal.y);
    float near = petrichor_volumeWeight(shelter, grid);
    float blended = 0.0;
    if (near > 0.0) {
        vec2 exposure = petrichor_readVolume(atlas, shelter, grid + outward);
        blended += near * mix(exposure.x, exposure.y, level);
    }
    if (near < 1.0) {
        blended += (1.0 - near) * petrichor_readCascades(atlas, shelter, grid, outward, level);
    }
    // A blend gives at most 3/4 inside a dry voxel, so nothing is carried through a wall.
    return smoothstep(0.76, 0.98, blended);
}

// 1 where a drop may be, and 0 in solids, in their shadow, and beyond the middle cascade.
float petrichor_airExposure(sampler2D atlas, PetrichorShelter shelter, vec3 point) {
    vec3 grid = petrichor_toGrid(shelter, point);
    vec3 local = floor(grid) - shelter.volume.xyz + PETRICHOR_VOLUME_CENTRE;
    if (all(greaterThanEqual(local, vec3(0.0))) && all(lessThan(local, PETRICHOR_VOLUME_SIZE))) {
        return texelFetch(atlas, ivec2(petrichor_sliceCorner(local.y) + local.xz), 0).r;
    }
    vec3 at = petrichor_inCascade(shelter, shelter.middle, shelter.remainders.xy, grid);
    // Rays pass through what is thin, such as a ridge, and the cascade knows no solids: so drops keep a layer clear.
    float stop = petrichor_readStops(atlas, PETRICHOR_MIDDLE_PAGE, floor(at.xy)).y;
    return at.z > stop + 1.0 && petrichor_largest(at.xy) < 0.5 * PETRICHOR_MIDDLE_PAGE.z ? 1.0 : 0.0;
}
