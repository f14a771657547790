/** The built-in ground materials, painted by code so that they need no asset files and no image loader. */
@NullMarked
package dev.petrichor.jme.internal.ground;

import org.jspecify.annotations.NullMarked;
