package dev.petrichor.benchmarks.engine;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;

/** What the process keeps alive, in the heap and in direct buffers. */
final class HeldMemory {
    private HeldMemory() {}

    static long bytes() {
        ManagementFactory.getMemoryMXBean().gc();
        // Direct memory is freed by a thread of its own, after the collection.
        LockSupport.parkNanos(200_000_000);
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
                + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(BufferPoolMXBean::getMemoryUsed)
                        .sum();
    }
}
