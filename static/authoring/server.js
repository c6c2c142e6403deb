// Gives the server's response, and posts if there is a body. Rejects if signed out, or on a server error.
window.askServer = async (address, body, headers = {}) => {
  // Signing in again in another tab changes the token, so the cookie is fresher than the page.
  const token =
    document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ??
    document.querySelector("[name=csrfmiddlewaretoken]").value;
  body?.set("csrfmiddlewaretoken", token);
  const response = await fetch(address, { method: body ? "POST" : "GET", body, headers, redirect: "error" });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
};
