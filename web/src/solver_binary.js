// The build puts the core's C interface here, as WebAssembly in Base64. See cmake/Web.cmake.
export const SOLVER_BINARY = "";
