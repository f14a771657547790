// How enclosed is this place? Reads the pseudo-volume that ShelterAtlas keeps around the eye.
// "Grid" coordinates are in voxels, and their whole part is the voxel's index.
#import "dev/petrichor/glsl/generated/AtlasLayout.glsl"
#import "dev/petrichor/glsl/generated/Shelter.glsl"

vec3 petrichor_toGrid(vec3 point) {
    return point * petrichorShelter_voxelsPerUnit + petrichorShelter_gridOrigin;
}

// 0 in the open and beyond the volume, 1 under an overhang, 2 indoors and 3 in a solid voxel.
int petrichor_cover(sampler2D atlas, vec3 point) {
    const ivec3 SIZE = ivec3(PETRICHOR_VOLUME_SIDE, PETRICHOR_VOLUME_LAYERS, PETRICHOR_VOLUME_SIDE);
    const ivec3 CENTRE = ivec3(SIZE.x / 2, PETRICHOR_VOLUME_LAYERS_BELOW, SIZE.z / 2);
    const uint PER_ROW = uint(PETRICHOR_VOLUME.z / SIZE.x);
    ivec3 local = ivec3(floor(petrichor_toGrid(point)) - petrichorShelter_volumeCentre) + CENTRE;
    ivec3 held = clamp(local, ivec3(0), SIZE - 1);
    // A texel holds four layers.
    uint slice = uint(held.y >> 2);
    vec4 layers = texelFetch(atlas, PETRICHOR_VOLUME.xy + ivec2(slice % PER_ROW, slice / PER_ROW) * SIZE.xz + held.xz, 0);
    return held == local ? int(3.0 * layers[held.y & 3] + 0.5) : 0;
}
