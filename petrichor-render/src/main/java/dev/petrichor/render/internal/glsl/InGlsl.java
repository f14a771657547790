package dev.petrichor.render.internal.glsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static number or {@link TextureRegion} that shaders read too. {@code GeneratedGlslTest} writes the field {@code
 * NAME} of a class {@code Layout} as {@code PETRICHOR_NAME} in {@code generated/Layout.glsl}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface InGlsl {}
