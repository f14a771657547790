// On ES a sampler is lowp and a fragment's int mediump unless told otherwise. Heights, places and hashes need 32 bits,
// and a uniform must have the same precision in both stages.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
#endif
