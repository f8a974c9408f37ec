"""The live posteriors: renewed between sittings, and stepped by each answer within one."""
