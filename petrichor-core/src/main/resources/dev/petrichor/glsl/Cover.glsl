// How enclosed is this place? Reads the pseudo-volume that ShelterAtlas keeps around the eye. Needs Shelter.glsl.
// "Grid" coordinates are in voxels, and their whole part is the voxel's index.

// The voxel at the centre of the volume, and that at the centre of the skyline.
#define petrichor_volumeCentre petrichor_shelterVector(0).xyz
#define petrichor_skylineCentre petrichor_shelterVector(1).xyz
#define petrichor_voxelsPerUnit petrichor_shelterVector(0).w

const ivec2 PETRICHOR_VOLUME_CORNER = ivec2(2048, 1536);
const ivec3 PETRICHOR_VOLUME_CENTRE = ivec3(64, 28, 64);
const ivec3 PETRICHOR_VOLUME_SIZE = ivec3(128, 64, 128);

vec3 petrichor_toGrid(vec3 point) {
    vec2 origin = petrichor_shelterVector(2).xy;
    return point * petrichor_voxelsPerUnit + vec3(origin.x, petrichor_shelterVector(1).w, origin.y);
}

// 0 in the open and beyond the volume, 1 under an overhang, 2 indoors and 3 in a solid voxel.
int petrichor_cover(sampler2D atlas, vec3 point) {
    ivec3 local = ivec3(floor(petrichor_toGrid(point)) - petrichor_volumeCentre) + PETRICHOR_VOLUME_CENTRE;
    ivec3 held = clamp(local, ivec3(0), PETRICHOR_VOLUME_SIZE - 1);
    // A texel holds four layers, and the slices lie four to a row.
    ivec2 slice = ivec2((held.y >> 2) & 3, held.y >> 4);
    vec4 layers = texelFetch(atlas, PETRICHOR_VOLUME_CORNER + slice * PETRICHOR_VOLUME_SIZE.xz + held.xz, 0);
    return held == local ? int(3.0 * layers[held.y & 3] + 0.5) : 0;
}
