package dev.petrichor.jme.internal.device;

import com.jme3.scene.Mesh;
import com.jme3.util.NativeObject;

/** Frees what the GPU holds. After a restart of the context it may hold nothing, and the engine would warn of that. */
public final class GpuCopies {
    private GpuCopies() {}

    public static void free(NativeObject object) {
        if (object.getId() != NativeObject.INVALID_ID) {
            object.dispose();
        }
    }

    public static void free(Mesh mesh) {
        mesh.getBufferList().forEach(GpuCopies::free);
    }
}
